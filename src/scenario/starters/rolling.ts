/** The scenario that the page opens on. It stands apart from the others so that the first frame loads nothing else. */
import { EMPTY_SCENARIO, type Scenario } from '../scenario';

const WEB = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 10
  strategy:
    rollingUpdate:
      maxSurge: 25% # try 0
      maxUnavailable: 25%
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - name: nginx
          image: nginx:1.27
          readinessProbe:
            httpGet: { path: /, port: 80 }
            periodSeconds: 1
          lifecycle:
            preStop:
              sleep: { seconds: 5 }
---
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: { app: web }
  ports:
    - port: 80
`;

export const DEFAULT_SCENARIO: Scenario = {
  ...EMPTY_SCENARIO,
  title: 'A rolling update',
  initial: { name: 'web.yaml', text: WEB },
  steps: [{ at: 5, kubectl: ['set', 'image', 'deploy/web', 'nginx=nginx:1.28'] }],
  apps: [...EMPTY_SCENARIO.apps, { image: '*', bootSeconds: 6 }],
  nodes: { ...EMPTY_SCENARIO.nodes, fit: true },
};
