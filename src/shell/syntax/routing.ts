/**
 * just-bash hands back a script's output only when the script ends. To see it as it is made, every simple command is
 * rewritten to name where its output really goes. `sleep 1; echo hi` at the prompt becomes
 *
 *     __out=/dev/tty __err=/dev/tty sleep 1 >>/dev/tty 2>>/dev/tty; __out=/dev/tty __err=/dev/tty echo hi >>/dev/tty ...
 *
 * The redirections deliver the output of the library's commands as each one ends. The variables let our own programs
 * write while they run, and pass the route on to functions and nested shells. Output that has no route, because a pipe
 * or `$(...)` takes it, stays with the library.
 */
import type { CommandNode, PipelineNode, SimpleCommandNode, WordNode } from 'just-bash';
import * as ast from './ast';

export const OUT = '__out';
export const ERR = '__err';
/** Set when both streams go into one pipe, so that a program can keep their order. */
export const MERGED = '__merged';

/** The path that each stream is appended to. */
export interface Route {
  out?: WordNode;
  err?: WordNode;
}

/** The route of a function's body or of a nested shell: that of whoever calls it. */
export const INHERITED: Route = { out: ast.variable(OUT), err: ast.variable(ERR) };

export interface Routing {
  /** Whether a command runs text that is never routed, such as an alias with a pipe in it. */
  isOpaque(name: string): boolean;
  /** Offers to pass a slow command's output through filters as it comes. Answers with the paths of the pipe's ends. */
  openPipe?(filters: CommandNode[], destination: WordNode): { input: string; output: string } | undefined;
}

const SLOW = new Set(['kubectl', 'k', 'sleep', 'curl', 'wget', 'timeout', 'watch']);
const mayTakeTime = (command: CommandNode): boolean => ast.contains(command, (node) => SLOW.has(ast.nameOf(node)));

/** Rewrites every command below a node, in place. */
export function routeOutput(root: object, route: Route, routing: Routing): void {
  ast.walk(root, (node) => {
    if (node.type === 'Statement') for (const each of node.pipelines) routePipeline(each, route, routing);
    else if (node.type === 'CommandSubstitution' || node.type === 'ProcessSubstitution') {
      routeOutput(node, { err: route.err }, routing);
    } else return true;
    return false;
  });
}

function routePipeline(pipeline: PipelineNode, route: Route, routing: Routing): void {
  const { commands, pipeStderr = [] } = pipeline;
  const [first, ...filters] = commands;
  const isSlow = first && filters.length > 0 && mayTakeTime(first);
  const pipe = isSlow && route.out ? routing.openPipe?.(filters, route.out) : undefined;
  pipeline.pipeStderr = [];
  pipeline.commands = commands.map((command, index) => {
    if (pipeStderr[index]) command.redirections.push(ast.redirection(2, '>&', ast.word('1')));
    const isLast = index === commands.length - 1;
    const to = (out: WordNode | undefined): CommandNode => routeCommand(command, { out, err: route.err }, routing);
    if (pipe && index === 0) return drained(to(ast.word(pipe.input)), pipe.input);
    if (!isLast) return to(undefined);
    return to(pipe ? ast.word(pipe.output) : route.out);
  });
}

/** `{ ( command ) && __drain PATH 0 || __drain PATH $?; }`: what went into a live pipe then goes down the real one. */
function drained(command: CommandNode, path: string): CommandNode {
  const subshell: CommandNode = { type: 'Subshell', body: [ast.alone(command)], redirections: [] };
  const drains = [ast.word('0'), ast.lastStatus()].map((status) => ast.call('__drain', ast.word(path), status));
  const pipelines = [subshell, ...drains].map((each) => ast.pipeline(each));
  return ast.group([ast.statement(pipelines, ['&&', '||'])]);
}

function routeCommand(command: CommandNode, outer: Route, routing: Routing): CommandNode {
  if (command.type === 'FunctionDef') {
    const inner = command.redirections.length > 0 ? {} : INHERITED;
    routeCommand(command.body, inner, { isOpaque: (name) => routing.isOpaque(name) });
    return command;
  }
  const { route, merged } = afterRedirections(command, outer);
  if (command.type !== 'SimpleCommand') {
    routeOutput(command, route, routing);
    return command;
  }
  routeOutput(command, outer, routing);
  const name = ast.nameOf(command);
  if (!command.name || name === 'exec') return command;
  if (name === 'eval' || name === 'source' || name === '.' || routing.isOpaque(name)) {
    announce(command, {}, false);
    return ast.group([ast.alone(command)], appendTo(outer));
  }
  // The library would run a script by path without letting it be routed.
  if (isScriptPath(command.name))
    Object.assign(command, { name: ast.call('bash').name, args: [command.name, ...command.args] });
  announce(command, route, merged);
  command.redirections.push(...appendTo({ out: route.out && INHERITED.out, err: route.err && INHERITED.err }));
  return command;
}

function isScriptPath({ parts }: WordNode): boolean {
  const text = parts.map((part) => ('value' in part ? part.value : '$')).join('');
  return text.includes('/') && !/^(\/usr)?\/bin\//.test(text);
}

function announce(command: SimpleCommandNode, { out, err }: Route, merged: boolean): void {
  const set = (name: string, value: WordNode = ast.word('')) => ast.assignment(name, value);
  const both = [set(OUT, out), set(ERR, err)];
  // After `2>&1 >file`, the error route is read from the output route, and so before that changes.
  if (err === INHERITED.out) both.reverse();
  command.assignments.push(...both, set(MERGED, ast.word(merged ? 'yes' : '')));
}

function appendTo({ out, err }: Route): ast.Redirection[] {
  // An inherited route may turn out to be none, and the stream then stays where it is.
  const append = (fd: number, path: WordNode | undefined, itself: string): ast.Redirection[] => {
    const inherited = path === INHERITED.out ? OUT : path === INHERITED.err ? ERR : undefined;
    return path ? [ast.redirection(fd, '>>', inherited ? ast.variable(inherited, itself) : path)] : [];
  };
  return [...append(1, out, '/dev/stdout'), ...append(2, err, '/dev/stderr')];
}

/** Follows a command's own redirections. What cannot be followed is left to the library. */
function afterRedirections(command: CommandNode, outer: Route): { route: Route; merged: boolean } {
  let { out, err } = outer;
  let merged = false;
  for (const { fd, operator, target } of command.redirections) {
    if (target.type !== 'Word' || operator.startsWith('<')) continue;
    const text = ast.literalText(target);
    const isCopy = operator === '>&' || text === '/dev/stdout' || text === '/dev/stderr';
    const fromOut = text === '1' || text === '/dev/stdout';
    const fromErr = text === '2' || text === '/dev/stderr';
    if (isCopy && !fromOut && !fromErr) return { route: {}, merged: false };
    const path = isCopy ? (fromOut ? out : err) : fileRoute(command, target);
    const both = operator.startsWith('&');
    if (both || (fd ?? 1) === 1) out = path;
    if (both || fd === 2) err = path;
    merged = both || (fd === 2 && isCopy && fromOut);
  }
  return { route: { out, err }, merged };
}

/** A slow command's file fills as it goes, provided that its name means the same every time it is expanded. */
function fileRoute(command: CommandNode, target: WordNode): WordNode | undefined {
  const isFixed = !ast.contains(target, ({ type }) => /Substitution|Arithmetic/.test(type) || type === 'Glob');
  const moves = ast.contains(command, (node) => ['cd', 'pushd'].includes(ast.nameOf(node)));
  const varies = ast.contains(target, (node) => node.type === 'ParameterExpansion' && node.parameter === 'RANDOM');
  return isFixed && !moves && !varies && mayTakeTime(command) ? target : undefined;
}
