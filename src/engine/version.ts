/** The release whose behaviour and messages the engine follows. */
export const KUBERNETES_VERSION = 'v1.34.3';
