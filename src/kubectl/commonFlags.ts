import { ARRAY, BOOL, DURATION, type FlagTable, STRING } from './args';

/** Flags of every command. Those that say how to reach a cluster are accepted and have nothing to change. */
export const GLOBAL_FLAGS: FlagTable = {
  namespace: { type: 'string', short: 'n' },
  help: { type: 'bool', short: 'h' },
  context: STRING,
  v: { type: 'int', short: 'v' },
  as: STRING,
  'as-group': ARRAY,
  'cache-dir': STRING,
  cluster: STRING,
  'disable-compression': BOOL,
  'insecure-skip-tls-verify': BOOL,
  kubeconfig: STRING,
  'log-flush-frequency': DURATION,
  'match-server-version': BOOL,
  'request-timeout': STRING,
  server: { type: 'string', short: 's' },
  token: STRING,
  user: STRING,
  'warnings-as-errors': BOOL,
};

export const FILE_FLAGS: FlagTable = {
  filename: { type: 'list', short: 'f' },
  recursive: { type: 'bool', short: 'R' },
  kustomize: { type: 'string', short: 'k' },
};

export const SELECTOR_FLAG: FlagTable = { selector: { type: 'string', short: 'l' } };

export const ALL_NAMESPACES_FLAG: FlagTable = { 'all-namespaces': { type: 'bool', short: 'A' } };

export const OUTPUT_FLAGS: FlagTable = {
  output: { type: 'string', short: 'o' },
  template: STRING,
  'allow-missing-template-keys': { type: 'bool', default: 'true' },
  'show-managed-fields': BOOL,
};

export const DRY_RUN_FLAG: FlagTable = { 'dry-run': { type: 'string', default: 'none', bare: 'unchanged' } };

/** What nearly every writing verb has. */
export const WRITE_FLAGS: FlagTable = { ...OUTPUT_FLAGS, ...DRY_RUN_FLAG, 'field-manager': STRING };

export const RECORD_FLAG: FlagTable = {
  record: { type: 'bool', deprecated: '--record will be removed in the future' },
};

export const VALIDATE_FLAG: FlagTable = { validate: { type: 'string', default: 'strict', bare: 'strict' } };
