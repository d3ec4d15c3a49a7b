import { CHANGING_TOPICS } from './topics/changing';
import { CLUSTER_TOPICS } from './topics/cluster';
import { CREATING_TOPICS } from './topics/creating';
import { READING_TOPICS } from './topics/reading';
import { ROLLOUT_TOPICS } from './topics/rollout';
import { STORING_TOPICS } from './topics/storing';
import type { Topics } from './topic';

/** A command without a topic is one that only says that it is not simulated. */
export const TOPICS: Topics = {
  ...CREATING_TOPICS,
  ...STORING_TOPICS,
  ...CHANGING_TOPICS,
  ...ROLLOUT_TOPICS,
  ...READING_TOPICS,
  ...CLUSTER_TOPICS,
};

/** How `kubectl --help` groups the verbs. */
export const SECTIONS: Record<string, readonly string[]> = {
  'Making objects': ['apply', 'create', 'run', 'expose'],
  'Changing them': ['set', 'edit', 'patch', 'replace', 'label', 'annotate', 'diff', 'delete'],
  'Rollouts and scaling': ['rollout', 'scale', 'autoscale', 'wait'],
  'Seeing what happens': ['get', 'describe', 'logs', 'events', 'top'],
  Nodes: ['cordon', 'uncordon', 'drain', 'taint'],
  'The cluster and kubectl': [
    'explain',
    'api-resources',
    'api-versions',
    'cluster-info',
    'config',
    'version',
    'options',
    'help',
  ],
};
