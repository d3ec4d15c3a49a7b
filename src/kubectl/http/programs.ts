export { runCurl } from './curl';
export { runWget } from './wget';
