import type { Event, KubeObject, ObjectOf } from '../../kube/types';
import type { Lines } from './describe/lines';
import type { Row } from './table';

export interface TableView {
  nowMs: number;
  wide: boolean;
}

/** What `describe` may look up around the object that it describes. */
export interface ClusterView {
  nowMs: number;
  list<Kind extends string>(kind: Kind, namespace?: string): readonly ObjectOf<Kind>[];
  /** Undefined when events are not to be shown. */
  eventsOf(object: KubeObject): readonly Event[] | undefined;
}

/** How one kind looks in `get` and in `describe`. Where one is missing, the kind is shown as a custom resource is. */
export interface KindPrinter<T> {
  row?(object: T, view: TableView): Row;
  describe?(object: T, view: ClusterView): Lines;
}
