/** What the drills are put together from. */
import { hashText, mix } from '../../engine/core/random';
import { translator, type Values } from '../../locales/catalogue';
import { drillMessages } from '../../locales/en/drills';
import type { Scenario, Step } from '../../scenario/scenario';
import { manifest, PRE_STOP, rolling, workload } from '../../scenario/starters/manifests';
import { available, lessonStory } from '../course/parts';
import type { Goal, Task } from '../lesson';

export const t = translator(drillMessages);

export interface DrillOutline extends Pick<Task, 'goals'>, Partial<Pick<Task, 'keep' | 'allow'>> {
  scenario: Scenario;
  /** For the wording of the task. */
  values: Values;
  /** The hidden fault, which picks the wording of the solution. */
  fault?: string;
  solution: Step[];
}

/** A Pod that the candidate makes has no probe, and must be listening by the end of the story. */
const QUICK_START = { image: '*', bootSeconds: 2 };

const NAMES = ['shop', 'billing', 'search', 'gallery', 'ledger', 'mailer', 'tickets', 'profile'] as const;
const NAMESPACES = ['amber', 'basalt', 'cedar', 'delta', 'ember', 'fjord', 'granite', 'harbour'] as const;

/** One sitting of a drill: its names, and its draws. A draw depends on the seed and on what it is for, and on nothing else. */
export class Paper {
  readonly name: string;
  readonly namespace: string;
  /** The Deployment that most drills are about. */
  readonly id: string;
  private readonly major: number;

  constructor(readonly seed: number) {
    this.name = this.pick('name', NAMES);
    this.namespace = this.pick('namespace', NAMESPACES);
    this.id = this.idOf('Deployment');
    this.major = this.between('major', 1, 6);
  }

  between(what: string, min: number, max: number): number {
    return min + (mix(hashText(what), this.seed) % (max - min + 1));
  }

  pick<Item>(what: string, items: readonly [Item, ...Item[]]): Item {
    return items[this.between(what, 0, items.length - 1)] ?? items[0];
  }

  idOf(kind: string, name = this.name): string {
    return `${kind}/${this.namespace}/${name}`;
  }

  image(minor: number): string {
    return `${this.name}:${this.major}.${minor}`;
  }

  /** A command in the drill's namespace. `rest` holds the arguments that have spaces in them. */
  kubectl(line: string, ...rest: string[]): Step {
    return { kubectl: ['-n', this.namespace, ...line.split(' '), ...rest] };
  }

  patch(kind: string, change: object): Step {
    return this.kubectl(`patch ${kind} ${this.name} -p`, JSON.stringify(change));
  }

  setImage(image: string): Step {
    return this.kubectl(`set image deploy/${this.name} ${this.name}=${image}`);
  }

  /** A namespace and what is in it. Faults come in as `steps`, which a drill does not show. */
  story(documents: string[], steps: Step[] = [], rules: Scenario['apps'] = []): Scenario {
    const namespace = `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: ${this.namespace}\n`;
    const placed = documents.map((text) => text.replace('spec:', `  namespace: ${this.namespace}\nspec:`));
    return lessonStory({
      file: `${this.name}.yaml`,
      documents: [namespace, ...placed],
      steps,
      rules: [QUICK_START, ...rules],
      seed: this.seed,
    });
  }

  /** A healthy Deployment at its first version, and its Service. */
  app(replicas: number, port = 80): string[] {
    const { name } = this;
    const probe = `readinessProbe:\n  httpGet: { path: /healthz, port: ${port} }\n  periodSeconds: 1`;
    const spec = [`replicas: ${replicas}`, 'progressDeadlineSeconds: 60', rolling(1, 1)];
    return [
      workload({ name, image: this.image(0), spec, container: [probe, PRE_STOP] }),
      manifest('v1', 'Service', name, `selector: { app: ${name} }\nports:\n  - port: 80\n    targetPort: ${port}`),
    ];
  }
}

export function runs(count: number, image: string): Goal {
  return { text: t('check.image', { count, image }), ...available(count, image) };
}

/** `field` is the name that the learner knows it by, if that is not the end of the path. */
export function hasField(of: string, path: string, is: string | number, field = path.replace(/.*\./, '')): Goal {
  return { text: t('check.field', { field, value: String(is) }), measure: 'field', of, path, is };
}

export const answers = (): Goal => ({ text: t('check.answers'), measure: 'trafficPercent', is: 100 });
