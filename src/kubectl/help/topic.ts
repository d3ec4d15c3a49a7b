interface Topic {
  /** One line, without a full stop. */
  summary: string;
  details?: string;
  /** What follows the command's name. */
  usage?: string;
  /** Command lines, without the word `kubectl`, and what each is for. */
  examples: Record<string, string>;
}

/** By command name. */
export type Topics = Partial<Record<string, Topic>>;
