import { expose } from 'comlink';
import { createPartialEngine } from './partialEngine';

expose(createPartialEngine());
