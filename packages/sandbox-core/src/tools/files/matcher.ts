import { parsePattern, type Node } from './automaton.ts';

/** Gives where the earliest match in `text` ends, or -1. */
export type Matcher = (text: string) => Promise<number>;

/** A set of nodes. Its successors are worked out on first use, so most characters cost one look-up. */
interface State {
  nodes: Node[];
  before: 'start' | 'word' | 'other';
  /** By code point, plus one to leave 0 for the end of the text. `true` is a match. */
  next: (State | true | undefined)[];
}

// After visiting this many nodes it lets the host's other work run, and forgets its states to bound its memory.
const workPerTurn = 200_000;

/** Matches a regular expression in time linear in the text, and stops when `signal` aborts. */
export function createMatcher(pattern: string, signal: AbortSignal): Matcher {
  const start = parsePattern(pattern);
  const states = new Map<string, State>();
  let initial: State = { nodes: [], before: 'start', next: [] };
  let work = 0;

  function advance({ nodes, before }: State, character: string): State | true {
    const kind = /\w/.test(character) ? 'word' : 'other';
    const isBoundary = (before === 'word') !== (kind === 'word');
    const holding = [isBoundary ? '\\b' : '\\B', before === 'start' && '^', character === '' && '$'];
    const reached = new Set([start, ...nodes]);
    const following = new Set<Node>();
    for (const node of reached) {
      work++;
      if (node.next.length === 0) return true;
      if (node.character ? !node.character.test(character) : node.assertion && !holding.includes(node.assertion)) {
        continue;
      }
      for (const next of node.next) (node.character ? following : reached).add(next);
    }
    const key =
      kind +
      Array.from(following, ({ id }) => id)
        .sort((a, b) => a - b)
        .join();
    const state = states.get(key) ?? { nodes: [...following], before: kind, next: [] };
    states.set(key, state);
    return state;
  }

  return async (text) => {
    let state = initial;
    for (let index = 0; index <= text.length;) {
      const code = text.codePointAt(index) ?? -1;
      let next = state.next[code + 1];
      if (!next) {
        next = state.next[code + 1] = advance(state, code < 0 ? '' : String.fromCodePoint(code));
        if (work > workPerTurn) {
          work = 0;
          states.clear();
          initial = { ...initial, next: [] };
          await yieldToHost(signal);
        }
      }
      if (next === true) return index;
      state = next;
      index += code > 0xffff ? 2 : 1;
    }
    return -1;
  };
}

/** Lets timers and other requests run, which awaiting a settled promise does not. */
export async function yieldToHost(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
}

const globParts: Record<string, string> = { '**/': '(.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };

/** As in .gitignore, a glob without a slash matches a name at any depth. It also takes `{a,b}`. */
export function globPattern(glob: string): string {
  const translate = (part: string): string =>
    part.replaceAll(/\*\*\/?|\[.+?\]|\{[^{}]*\}|\\?[^\w/]/gsu, (found) => {
      if (/^\[./s.test(found)) return found.replace(/^\[!/, '[^');
      if (/^\{./s.test(found)) return `(${found.slice(1, -1).split(',').map(translate).join('|')})`;
      return globParts[found] ?? `\\${found.replace(/^\\(?=.)/s, '')}`;
    });
  const trimmed = glob.replace(/\/$/, '');
  return `${trimmed.includes('/') ? '^' : '(^|/)'}${translate(trimmed.replace(/^\.\//, ''))}$`;
}
