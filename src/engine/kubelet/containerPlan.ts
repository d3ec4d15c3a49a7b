import type { Container, ContainerStatus } from '../../kube/types';
import type { EventText } from '../events/eventLog';
import { type AppBehaviour, behaviourOf, type World } from '../world';
import { type ImageName, parseImage } from './images';
import { type ProbePlan, planProbe } from './probes';
import { type Program, readProgram } from './program';

/** A sidecar is an init container that keeps running; a task is a Job's container, whose app does its work and ends. */
export type Role = 'init' | 'sidecar' | 'server' | 'task';

/** These images start a shell, which ends at once when it has no input. */
const SHELL_IMAGES = new Set(['busybox', 'alpine', 'ubuntu', 'debian', 'centos', 'fedora']);

/** All that follows from a container's spec and the world, worked out once for every Pod made from the same template. */
export class ContainerPlan {
  readonly app: AppBehaviour;
  readonly image: ImageName;
  readonly program: Program;
  /** From the container's start. */
  readonly listensAtMs: number;
  readonly preStopMs: number;
  readonly startup: ProbePlan | undefined;
  readonly readiness: ProbePlan | undefined;
  readonly liveness: ProbePlan | undefined;
  readonly mounts: ContainerStatus['volumeMounts'];
  readonly events: Record<'present' | 'pulling' | 'created' | 'started' | 'stopping', EventText>;

  constructor(
    readonly container: Container,
    readonly role: Role,
    world: World,
  ) {
    const { name, image, lifecycle } = container;
    this.app = behaviourOf(world.apps, image);
    this.image = parseImage(image);
    this.program = this.readCommand(world);
    this.listensAtMs = this.program.appAtMs + Math.round(this.app.bootSeconds * 1000);

    const hookCommand = lifecycle?.preStop?.exec?.command;
    this.preStopMs = hookCommand
      ? readProgram(hookCommand, new Map(), 0).exitAtMs
      : (lifecycle?.preStop?.sleep?.seconds ?? 0) * 1000;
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
    const list = this.role === 'init' || this.role === 'sidecar' ? 'initContainers' : 'containers';
    return { type, source: 'kubelet', reason, message, fieldPath: `spec.${list}{${this.container.name}}` };
  }

  private readCommand({ timing }: World): Program {
    const { command = [], args = [], env = [], stdin } = this.container;
    let argv = [...command, ...args];
    if (argv.length === 0 && SHELL_IMAGES.has(this.image.short)) argv = ['sh'];
    if (argv.length === 1 && stdin && argv[0]?.endsWith('sh')) argv = ['sleep', 'infinity'];
    const variables = new Map(env.flatMap(({ name, value, valueFrom }) => (valueFrom ? [] : [[name, value ?? '']])));
    if (this.role === 'server' || this.role === 'sidecar') return readProgram(argv, variables);
    // In textbook timing nothing but the boot time stands between a Pod's creation and its being Ready.
    const instant = this.role === 'init' && timing === 'textbook';
    return readProgram(argv, variables, instant ? 0 : Math.round(this.app.workSeconds * 1000));
  }
}
