import { expose } from 'comlink';
import { EXPERIMENT_API } from './experimentApi';

expose(EXPERIMENT_API);
