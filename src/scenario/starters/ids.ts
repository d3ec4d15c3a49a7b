/** The starting scenarios, in the menu's order and groups. The catalogue has a title for each id. */
export const STARTER_GROUPS = {
  deployments: [
    'rolling',
    'recreate',
    'oneAtATime',
    'noProbe',
    'noPreStop',
    'badImage',
    'lateCrash',
    'rollover',
    'empty',
  ],
  traffic: ['canary', 'blueGreen', 'autoscaler'],
  cluster: ['noRoom', 'nodeFailure', 'quota', 'drain'],
  kinds: ['daemonSet', 'statefulSet', 'job', 'cronJob'],
} as const;

export type StarterId = (typeof STARTER_GROUPS)[keyof typeof STARTER_GROUPS][number];
