/** A simple command in a container's script, and what joins it to the next one. */
export interface Statement {
  words: string[];
  /** Where `>` or `>>` sends its output. */
  redirect?: string;
  joint: ';' | '&&' | '||' | '|' | '&';
}

/** One token: blanks or a comment, a redirection, a separator, or a word with its quoted and substituted parts. */
const TOKEN =
  /([^\S\n]+|\\\n|#.*)|(\d?>>?&?|<)|(&&|\|\||[;\n|&])|((?:'[^']*'|"(?:\\.|[^"\\])*"|\$\(+[^()]*\)+|`[^`]*`|\\.|[^\s;|&<>'"`\\])+)/gy;
const QUOTED = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/g;

/** Splits a script into statements. It stops at what it cannot read, such as an unclosed quote. */
export function splitScript(script: string): Statement[] {
  const statements: Statement[] = [];
  let current: Statement = { words: [], joint: ';' };
  let redirection: string | undefined;
  for (const [, , operator, separator, word] of script.matchAll(TOKEN)) {
    if (operator) redirection = operator;
    if (word) {
      const text = word.replace(QUOTED, (_, single?: string, double?: string, escaped?: string) => {
        return single ?? double?.replace(/\\(["\\$])/g, '$1') ?? escaped ?? '';
      });
      if (!redirection) current.words.push(text);
      else if (/^1?>>?$/.test(redirection)) current.redirect = text;
      redirection = undefined;
    }
    if (separator && current.words.length > 0) {
      statements.push({ ...current, joint: separator === '\n' ? ';' : (separator as Statement['joint']) });
      current = { words: [], joint: ';' };
    }
  }
  return current.words.length > 0 ? [...statements, current] : statements;
}
