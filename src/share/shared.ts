/** What a link or an embed carries. */
import type { WorkloadId } from '../scenario/scenario';

export interface Shared {
  /** `scenario`, `lesson` and so on. The page has a table of them. */
  kind: string;
  /** Plain JSON. When it comes from a link, its kind must check it. */
  document: unknown;
  view?: SharedView;
}

/** Where the sender was looking. Whatever is left out has its default. */
export interface SharedView {
  atMs?: number;
  paused?: boolean;
  speed?: number;
  hideFuture?: boolean;
  focus?: WorkloadId;
  /** The way the Pods are drawn, if one was chosen. */
  picture?: string;
  /** The id of the Pod in the inspector. */
  pod?: string;
  /** The tab of the drawer, if it is open. */
  drawer?: string;
}
