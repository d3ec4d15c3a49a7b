/** One namespace of a real cluster, reached through the maintainer's own kubectl. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** What Kubernetes itself keeps in an empty namespace. */
const FURNITURE = new Set([
  'configmap/kube-root-ca.crt',
  'serviceaccount/default',
  'service/kubernetes',
  'endpoints/kubernetes',
  'endpointslice.discovery.k8s.io/kubernetes',
]);

export class RealNamespace {
  /** For anything that runs kubectl. The maintainer's kubeconfig is read and never changed. */
  readonly env: NodeJS.ProcessEnv = { ...process.env, LC_ALL: 'C.UTF-8' };
  private readonly kubeconfig: { path: string; text: string };
  private readonly kinds: string;

  constructor(
    contextName: string,
    readonly name: string,
    scratchFolder: string,
  ) {
    const { contexts } = JSON.parse(this.kubectl('config', 'view', '--minify', '-ojson', `--context=${contextName}`));
    const context = { name: 'recording', context: { ...contexts[0].context, namespace: name } };
    const config = { apiVersion: 'v1', kind: 'Config', 'current-context': context.name, contexts: [context] };
    this.kubeconfig = { path: join(scratchFolder, 'kubeconfig'), text: JSON.stringify(config) };
    this.env.KUBECONFIG = [this.kubeconfig.path, process.env.KUBECONFIG || join(homedir(), '.kube/config')].join(
      delimiter,
    );
    this.restoreContext();
    this.kubectl('get', 'namespace', name);
    const kinds = this.lines('api-resources', '--namespaced', '--verbs=list,delete', '-oname');
    this.kinds = kinds.filter((kind) => !/^events\b/.test(kind)).join(',');
  }

  /** Every object in it, other than those that are always there. */
  contents(): string[] {
    return this.lines('get', this.kinds, '-oname').filter((object) => !FURNITURE.has(object));
  }

  /** Deletes what a script has left, and its events. */
  empty(): void {
    this.restoreContext();
    for (let left = this.contents(); left.length > 0; left = this.contents()) {
      this.kubectl('delete', ...left, '--ignore-not-found', '--grace-period=1', '--timeout=120s');
    }
    this.kubectl('delete', '--raw', `/api/v1/namespaces/${this.name}/events`);
  }

  /** A script may have moved the context to another namespace. */
  private restoreContext(): void {
    writeFileSync(this.kubeconfig.path, this.kubeconfig.text);
  }

  private lines(...args: string[]): string[] {
    return this.kubectl(...args)
      .split('\n')
      .filter(Boolean);
  }

  private kubectl(...args: string[]): string {
    return execFileSync('kubectl', args, { env: this.env, encoding: 'utf8', stdio: 'pipe' });
  }
}
