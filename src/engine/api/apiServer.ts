import { sameJson } from '../../kube/canonicalJson';
import { decode, type UnknownFields } from '../../kube/decode';
import { applyDefaults } from '../../kube/defaults';
import { alreadyExists, conflict, forbidden, invalid, notFound } from '../../kube/errors';
import { kindInfo } from '../../kube/kinds';
import { podTemplateOf } from '../../kube/podTemplate';
import { isKind, type KubeObject, type ObjectOf } from '../../kube/types';
import { validate } from '../../kube/validate';
import type { Cluster } from '../cluster';
import { timestamp } from '../core/clock';
import type { Entry } from '../core/entry';
import { hashText, mix, uid } from '../core/random';
import type { EntryOf } from '../core/store';
import { evict } from '../disruption/eviction';
import { deleteEvent, readEvents } from '../events/readEvents';
import type { Cascade } from '../garbageCollector';
import { listEndpointSlices, listEndpoints } from '../network/endpoints';
import { generateName } from './names';
import { allocateAddresses, HAS_GENERATION, prepareNew, prepareUpdate } from './serverFields';

export interface WriteOptions {
  /** For an object that names none. */
  namespace: string;
  dryRun?: boolean;
  unknownFields?: UnknownFields;
}

export interface DeleteOptions {
  cascade?: Cascade;
  gracePeriodSeconds?: number;
  dryRun?: boolean;
}

/** Kinds that are worked out when they are read. */
const DERIVED = new Map<string, (cluster: Cluster, namespace: string | undefined) => KubeObject[]>([
  ['Event', (cluster, namespace) => readEvents(cluster, { atMs: cluster.clock.nowMs, namespace })],
  ['Endpoints', ({ store }, namespace) => listEndpoints(store, namespace)],
  ['EndpointSlice', ({ store }, namespace) => listEndpointSlices(store, namespace)],
]);
const PERMANENT_NAMESPACES = new Set(['default', 'kube-system', 'kube-public']);
const MODIFIED = 'the object has been modified; please apply your changes to the latest version and try again';

function served<T extends KubeObject>({ object, resourceVersion }: Entry<T>): T {
  return { ...object, metadata: { ...object.metadata, resourceVersion: String(resourceVersion) } };
}

/** The one write path: decode, default, validate, admit, store. It throws what the real server would answer. */
export class ApiServer {
  /** How often each name has been used, so that an object that is made again is not its predecessor's twin. */
  private readonly incarnations = new Map<string, number>();

  constructor(private readonly cluster: Cluster) {}

  find<Kind extends string>(kind: Kind, namespace: string, name: string): ObjectOf<Kind> | undefined {
    if (DERIVED.has(kind)) return this.list(kind, namespace).find(({ metadata }) => metadata.name === name);
    const entry: Entry | undefined = this.entry(kind, namespace, name);
    return entry && (served(entry) as ObjectOf<Kind>);
  }

  get<Kind extends string>(kind: Kind, namespace: string, name: string): ObjectOf<Kind> {
    const object = this.find(kind, namespace, name);
    if (!object) throw notFound(kind, name);
    return object;
  }

  /** By namespace and name. Without a namespace, those of all. */
  list<Kind extends string>(kind: Kind, namespace?: string): ObjectOf<Kind>[] {
    const scope = kindInfo(kind).namespaced ? namespace : undefined;
    const stored = this.cluster.store.table<string>(kind).list(scope).map(served);
    const keyed = [...stored, ...(DERIVED.get(kind)?.(this.cluster, scope) ?? [])].map((object) => {
      return { object, key: `${object.metadata.namespace}/${object.metadata.name}` };
    });
    return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ object }) => object as ObjectOf<Kind>);
  }

  create(input: unknown, options: WriteOptions): KubeObject {
    const { admission, clock, store, world } = this.cluster;
    const object = this.read(input, options);
    applyDefaults(object);
    const { kind, metadata } = object;
    const namespace = metadata.namespace ?? '';
    const table = store.table(kind);
    const path = `${kind}/${namespace}/${metadata.name || metadata.generateName}`;
    const incarnation = this.incarnations.get(path) ?? 0;
    const key = mix(mix(world.seed, hashText(path)), incarnation);
    if (!metadata.name && metadata.generateName)
      metadata.name = generateName(table, namespace, metadata.generateName, key);
    prepareNew(object, uid(key, incarnation));
    metadata.creationTimestamp = timestamp(clock.nowMs);
    if (namespace && !store.table('Namespace').get('', namespace)) throw notFound('Namespace', namespace);

    this.check(object, undefined, key);
    if (isKind(object, 'Pod')) {
      const { spec, status, annotations } = admission.admitPod(namespace, metadata.name, object.spec);
      Object.assign(object, { spec, status });
      if (annotations) metadata.annotations = { ...metadata.annotations, ...annotations };
    } else {
      admission.admit(object);
    }
    const namesake = table.get(namespace, metadata.name)?.object;
    if (namesake) throw alreadyExists(kind, metadata.name, namesake.metadata.deletionTimestamp !== undefined);
    if (options.dryRun) return object;
    this.incarnations.set(path, incarnation + 1);
    this.cluster.controllers.expect(kind);
    store.weigh(object);
    return served(store.insert<KubeObject>(object, key));
  }

  replace(input: unknown, options: WriteOptions): KubeObject {
    const object = this.read(input, options);
    const { kind, metadata } = object;
    const entry = this.require<string>(kind, metadata.namespace ?? '', metadata.name);
    const previous = entry.object;
    if (metadata.resourceVersion && metadata.resourceVersion !== String(entry.resourceVersion)) {
      throw conflict(kind, metadata.name, MODIFIED);
    }
    applyDefaults(object, previous);
    prepareUpdate(object, previous, kind === 'DaemonSet' && !sameJson(podTemplateOf(object), podTemplateOf(previous)));
    this.check(object, previous, entry.key);

    // Unchanged parts stay the same objects, which is how controllers tell at a glance what changed.
    if (sameJson(object.spec, previous.spec)) object.spec = previous.spec;
    if (sameJson(metadata.labels, previous.metadata.labels)) metadata.labels = previous.metadata.labels;
    if (sameJson(metadata.ownerReferences, previous.metadata.ownerReferences)) {
      metadata.ownerReferences = previous.metadata.ownerReferences;
    }
    if (sameJson(object, previous)) return served(entry);
    // A Deployment's annotations count as its spec, since its ReplicaSets inherit them.
    const newAnnotations = kind === 'Deployment' && !sameJson(metadata.annotations, previous.metadata.annotations);
    if (HAS_GENERATION.has(kind) && (object.spec !== previous.spec || newAnnotations)) {
      metadata.generation = (metadata.generation ?? 0) + 1;
    }
    if (options.dryRun) return { ...object, metadata: { ...metadata, resourceVersion: String(entry.resourceVersion) } };
    this.cluster.store.weigh(object);
    this.cluster.store.update(entry, object);
    this.cluster.garbage.removeIfFree(entry);
    return served(entry);
  }

  delete(kind: string, namespace: string, name: string, options: DeleteOptions = {}): void {
    if (DERIVED.has(kind) && !this.entry(kind, namespace, name)) {
      // Endpoints are made again at once by their controller, so only an event stays deleted.
      const object: KubeObject = this.get(kind, namespace, name);
      if (isKind(object, 'Event') && !options.dryRun) deleteEvent(this.cluster, object);
      return;
    }
    const entry = this.require(kind, namespace, name);
    if (kind === 'Namespace' && PERMANENT_NAMESPACES.has(name))
      throw forbidden(kind, name, 'this namespace may not be deleted');
    if (!options.dryRun) this.cluster.garbage.delete(entry, options.cascade, options.gracePeriodSeconds);
  }

  /** Deletes a Pod, unless a disruption budget forbids it. */
  evict(namespace: string, name: string, options: DeleteOptions = {}): void {
    evict(this.cluster, this.require('Pod', namespace, name), options);
  }

  private entry<Kind extends string>(kind: Kind, namespace: string, name: string): EntryOf<Kind> | undefined {
    return this.cluster.store.table(kind).get(kindInfo(kind).namespaced ? namespace : '', name);
  }

  private require<Kind extends string>(kind: Kind, namespace: string, name: string): EntryOf<Kind> {
    const entry = this.entry(kind, namespace, name);
    if (!entry) throw notFound(kind, name);
    return entry;
  }

  private read(input: unknown, { namespace, unknownFields }: WriteOptions): KubeObject {
    const object = decode(input, unknownFields);
    object.metadata.namespace = kindInfo(object.kind).namespaced ? object.metadata.namespace || namespace : undefined;
    return object;
  }

  private check(object: KubeObject, previous: KubeObject | undefined, key: number): void {
    if (isKind(object, 'Service')) {
      allocateAddresses(
        this.cluster.store,
        object,
        key,
        previous && isKind(previous, 'Service') ? previous : undefined,
      );
    }
    const causes = validate(object, previous);
    if (causes.length > 0) throw invalid(object.kind, object.metadata.name, causes);
  }
}
