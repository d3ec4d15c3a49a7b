/** What the stage loads when a run needs more than lanes. */
export { Nodes } from './nodes/Nodes';
export { Slots } from './slots/Slots';
export { Surroundings } from './Surroundings';
export { Workloads } from './workloads/Workloads';
