import type { Topics } from '../topic';

export const ROLLOUT_TOPICS: Topics = {
  rollout: {
    summary: 'Follow, pause, repeat or undo a rollout',
    details: 'Deployments, DaemonSets and StatefulSets roll out whenever their Pod template changes.',
    usage: 'SUBCOMMAND',
    examples: {
      'rollout status deploy/web': 'Wait for a rollout to finish',
      'rollout undo deploy/web': 'Go back to the revision before',
    },
  },
  'rollout status': {
    summary: 'Report progress until a rollout ends',
    details: 'It exits with 1 when the progress deadline or the timeout passes. Nothing is rolled back for you.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE)',
    examples: {
      'rollout status deploy/web --timeout=2m': 'Wait two minutes at most',
      'rollout status deploy/web --watch=false': 'Say where it is now, and return',
    },
  },
  'rollout history': {
    summary: 'List the revisions that are kept',
    details: 'CHANGE-CAUSE is the kubernetes.io/change-cause annotation.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE)',
    examples: {
      'rollout history deploy/web': 'All revisions',
      'rollout history deploy/web --revision=2': 'The Pod template of one',
    },
  },
  'rollout undo': {
    summary: 'Roll out an earlier revision again',
    details: 'That revision takes the next number, so undoing twice brings you back to where you were.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE)',
    examples: {
      'rollout undo deploy/web': 'The revision before this one',
      'rollout undo deploy/web --to-revision=1': 'A revision of your choice',
    },
  },
  'rollout pause': {
    summary: 'Stop a Deployment from acting on template changes',
    details: 'Scaling still works while it is paused.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE)',
    examples: {
      'rollout pause deploy/web': 'Collect several edits into one rollout',
    },
  },
  'rollout resume': {
    summary: 'Let a paused Deployment go on',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE)',
    examples: {
      'rollout resume deploy/web': 'Roll out what changed during the pause',
    },
  },
  'rollout restart': {
    summary: 'Replace every Pod, following the strategy',
    details: 'It writes the time into an annotation of the Pod template, which makes a new revision.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE)',
    examples: {
      'rollout restart deploy/web': 'Pick up an edited ConfigMap',
    },
  },
  scale: {
    summary: 'Set the number of replicas',
    details: 'Scaling makes no new revision.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE) --replicas=COUNT',
    examples: {
      'scale deploy/web --replicas=6': 'Run six Pods',
      'scale deploy/web --current-replicas=6 --replicas=0': 'Stop them all, if there are still six',
    },
  },
  autoscale: {
    summary: 'Make an autoscaler for a workload',
    details: 'Its CPU target is a share of what the containers request, so they need a request.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE) --max=COUNT',
    examples: {
      'autoscale deploy/web --min=2 --max=10 --cpu=60%': 'Between 2 and 10 Pods, aiming at 60%',
    },
  },
};
