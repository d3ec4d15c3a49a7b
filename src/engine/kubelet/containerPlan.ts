import type { Container, ContainerStatus, PodSpec } from '../../kube/types';
import { getOrAdd } from '../core/memo';
import { hashText } from '../core/random';
import type { EventText } from '../events/eventLog';
import { type AppBehaviour, behaviourOf, matchesPattern, type World } from '../world';
import { type ImageName, parseImage } from './images';
import { type ProbePlan, planProbe } from './probes';
import { type Program, readProgram } from './program';

/** A sidecar is an init container that keeps running; a task is a Job's container, whose app does its work and ends. */
export type Role = 'init' | 'sidecar' | 'server' | 'task';

interface Hook {
  ms: number;
  fails: boolean;
}

/** These images start a shell, which ends at once when it has no input. */
const SHELL_IMAGES = new Set(['busybox', 'alpine', 'ubuntu', 'debian', 'centos', 'fedora']);
/** Unless they are given a configuration, these serve only on the usual ports. */
const WEB_SERVERS = /^docker\.io\/library\/(nginx|httpd)[:@]/;
const WEB_PORTS = [80, 8080];

/** All that follows from a container's spec and the world, worked out once for every Pod made from the same template. */
export class ContainerPlan {
  readonly app: AppBehaviour;
  readonly image: ImageName;
  readonly program: Program;
  /** Its app does a piece of work and ends, instead of serving. */
  readonly works: boolean;
  /** From the container's start. */
  readonly listensAtMs: number;
  readonly postStart: Hook;
  readonly preStop: Hook;
  /** It must not run as root, and would. */
  readonly rootFault: string | undefined;
  readonly startup: ProbePlan | undefined;
  readonly readiness: ProbePlan | undefined;
  readonly liveness: ProbePlan | undefined;
  readonly mounts: ContainerStatus['volumeMounts'];
  readonly events: Record<'present' | 'pulling' | 'created' | 'started' | 'stopping', EventText>;
  private readonly fieldPath: string;
  private readonly pulledEvents = new Map<number, EventText>();

  constructor(
    readonly container: Container,
    readonly role: Role,
    world: World,
    pod: PodSpec,
    /** The part of its environment that differs among the Pods of one template. */
    ownVariables: [string, string][] = [],
  ) {
    const { name, image, lifecycle } = container;
    this.fieldPath = `spec.${role === 'init' || role === 'sidecar' ? 'initContainers' : 'containers'}{${name}}`;
    this.image = parseImage(image);
    this.app = this.withUsualPorts(behaviourOf(world.apps, image));
    const isErrand =
      pod.restartPolicy !== 'Always' &&
      SHELL_IMAGES.has(this.image.short) &&
      !/\b(httpd|nc -l)/.test([container.command, container.args].flat().join(' '));
    this.works = role === 'init' || role === 'task' || (role === 'server' && isErrand);
    this.program = this.readCommand(world, ownVariables);
    this.listensAtMs = this.program.appAtMs + Math.round(this.app.bootSeconds * 1000);

    this.postStart = this.readHook(lifecycle?.postStart);
    this.preStop = this.readHook(lifecycle?.preStop);
    this.rootFault = this.findRootFault(pod);
    this.startup = planProbe('Startup', container.startupProbe, this);
    this.readiness = planProbe('Readiness', container.readinessProbe, this);
    this.liveness = planProbe('Liveness', container.livenessProbe, this);
    this.mounts = container.volumeMounts?.map(({ name, mountPath, readOnly }) =>
      readOnly ? { name, mountPath, readOnly, recursiveReadOnly: 'Disabled' } : { name, mountPath },
    );
    this.events = {
      present: this.event('Pulled', `Container image "${image}" already present on machine`),
      pulling: this.event('Pulling', `Pulling image "${image}"`),
      created: this.event('Created', `Created container: ${name}`),
      started: this.event('Started', `Started container ${name}`),
      stopping: this.event('Killing', `Stopping container ${name}`),
    };
  }

  event(reason: string, message: string, type: EventText['type'] = 'Normal'): EventText {
    return { type, source: 'kubelet', reason, message, fieldPath: this.fieldPath };
  }

  pulledEvent(tookMs: number): EventText {
    return getOrAdd(this.pulledEvents, tookMs, () => {
      const { image } = this.container;
      const took = tookMs < 1000 ? `${tookMs}ms` : `${tookMs / 1000}s`;
      const size = `Image size: ${10_000_000 + (hashText(image) % 60_000_000)} bytes.`;
      return this.event(
        'Pulled',
        `Successfully pulled image "${image}" in ${took} (${took} including waiting). ${size}`,
      );
    });
  }

  private readonly isMissing = (path: string): boolean =>
    this.app.failingPaths.some((pattern) => matchesPattern(pattern, path));

  private withUsualPorts(app: AppBehaviour): AppBehaviour {
    const { command, args, volumeMounts = [], ports = [] } = this.container;
    const configured = command ?? args ?? volumeMounts.find(({ mountPath }) => /\/(etc|conf)/.test(mountPath));
    if (app.ports.length > 0 || configured || !WEB_SERVERS.test(this.image.full)) return app;
    return { ...app, ports: [...WEB_PORTS, ...ports.map(({ containerPort }) => containerPort)] };
  }

  private readHook({ exec, sleep }: NonNullable<Container['lifecycle']>['preStop'] = {}): Hook {
    if (!exec?.command) return { ms: (sleep?.seconds ?? 0) * 1000, fails: false };
    const { exitAtMs, exitCode } = readProgram(exec.command, new Map(), 0, this.isMissing);
    return { ms: exitAtMs, fails: exitCode !== 0 };
  }

  private findRootFault(pod: PodSpec): string | undefined {
    const { runAsNonRoot, runAsUser } = { ...pod.securityContext, ...this.container.securityContext };
    if (!runAsNonRoot || runAsUser) return undefined;
    if (runAsUser === 0) return "container's runAsUser breaks non-root policy";
    const runsAsRoot = WEB_SERVERS.test(this.image.full) || SHELL_IMAGES.has(this.image.short);
    return runsAsRoot ? 'container has runAsNonRoot and image will run as root' : undefined;
  }

  private readCommand({ timing }: World, ownVariables: [string, string][]): Program {
    const { command = [], args = [], env = [], stdin } = this.container;
    let argv = [...command, ...args];
    if (argv.length === 0 && SHELL_IMAGES.has(this.image.short)) argv = ['sh'];
    if (argv.length === 1 && stdin && argv[0]?.endsWith('sh')) argv = ['sleep', 'infinity'];
    const variables = new Map(
      env.flatMap(({ name, value, valueFrom }) => (valueFrom || value?.includes('$(') ? [] : [[name, value ?? '']])),
    );
    for (const [name, value] of ownVariables) variables.set(name, value);
    // In textbook timing nothing but the boot time stands between a Pod's creation and its being Ready.
    const instant = this.role === 'init' && timing === 'textbook';
    const workMs = instant ? 0 : Math.round(this.app.workSeconds * 1000);
    return readProgram(argv, variables, this.works ? workMs : undefined, this.isMissing);
  }
}
