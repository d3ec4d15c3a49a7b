/** The pieces that the starting scenarios' YAML is put together from. */
import type { AppRule } from '../../engine/world';
import { EMPTY_SCENARIO, type Scenario, type Step } from '../scenario';

export const PROBE = `readinessProbe:
  httpGet: { path: /, port: 80 }
  periodSeconds: 1`;

export const PRE_STOP = `lifecycle:
  preStop:
    sleep: { seconds: 5 }`;

export function rolling(maxSurge: number | string, maxUnavailable: number | string): string {
  return `strategy:
  rollingUpdate:
    maxSurge: ${maxSurge}
    maxUnavailable: ${maxUnavailable}`;
}

export function requests(cpu: string, memory?: string): string {
  return `resources:
  requests: { cpu: ${cpu}${memory ? `, memory: ${memory}` : ''} }`;
}

function indented(parts: readonly string[], spaces: number): string {
  return parts.join('\n').replace(/^/gm, ' '.repeat(spaces));
}

interface Workload {
  kind?: string;
  name?: string;
  labels?: string;
  image?: string;
  /** Lines of the workload's spec, and of its container. */
  spec: string[];
  container?: string[];
}

export function workload({
  kind = 'Deployment',
  name = 'web',
  labels = `app: ${name}`,
  image = 'nginx:1.27',
  spec,
  container = [PROBE, PRE_STOP],
}: Workload): string {
  return `apiVersion: apps/v1
kind: ${kind}
metadata:
  name: ${name}
spec:
${indented(spec, 2)}
  selector:
    matchLabels: { ${labels} }
  template:
    metadata:
      labels: { ${labels} }
    spec:
      containers:
        - name: ${image.replace(/:.*/, '')}
${indented([`image: ${image}`, ...container], 10)}
`;
}

export function manifest(apiVersion: string, kind: string, name: string, spec: string): string {
  return `apiVersion: ${apiVersion}
kind: ${kind}
metadata:
  name: ${name}
spec:
${indented([spec], 2)}
`;
}

export function service(selector = 'app: web'): string {
  return manifest('v1', 'Service', 'web', `selector: { ${selector} }\nports:\n  - port: 80`);
}

export function kubectl(at: number, line: string): Step {
  return { at, kubectl: line.split(' ') };
}

export const SHIP = kubectl(5, 'set image deploy/web nginx=nginx:1.28');

interface Story extends Partial<Scenario> {
  title: string;
  file?: string;
  documents: string[];
  rules?: AppRule[];
}

export function story({ file = 'web.yaml', documents, rules = [], ...rest }: Story): Scenario {
  return {
    ...EMPTY_SCENARIO,
    initial: { name: file, text: documents.join('---\n') },
    steps: [SHIP],
    apps: [...EMPTY_SCENARIO.apps, { image: '*', bootSeconds: 5 }, ...rules],
    nodes: { ...EMPTY_SCENARIO.nodes, fit: true },
    ...rest,
  };
}
