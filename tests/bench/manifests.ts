export interface Shape {
  replicas: number;
  maxSurge?: number | string;
  maxUnavailable?: number | string;
  name?: string;
  image?: string;
}

/** The Deployment that both engines roll. */
export function deployment({
  replicas,
  maxSurge = '25%',
  maxUnavailable = '25%',
  name = 'web',
  image = 'app:1.0',
}: Shape): object {
  const labels = { app: name };
  const readinessProbe = { httpGet: { path: '/', port: 8080 }, periodSeconds: 1 };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name },
    spec: {
      replicas,
      strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge, maxUnavailable } },
      selector: { matchLabels: labels },
      template: {
        metadata: { labels },
        spec: { containers: [{ name: 'app', image, ports: [{ containerPort: 8080 }], readinessProbe }] },
      },
    },
  };
}

export function nodesFor(replicas: number): number {
  return Math.max(3, Math.ceil(replicas / 34));
}
