export interface Selected {
  text: string;
  start: number;
  end: number;
}

/** Replaces a range, and then selects another, given in positions of the new text. */
export interface Edit {
  range: [start: number, end: number];
  replacement: string;
  selection: [start: number, end: number];
}

export type Editing = (selected: Selected) => Edit;

/** Puts marks around the selection, or takes them away if they are there. */
export function wrap(mark: string): Editing {
  return ({ text, start, end }) => {
    // A double click also selects the space after a word, and `**word **` is not bold.
    const inner = text.slice(start, end).trimEnd();
    const [stop, size] = [start + inner.length, mark.length];
    return text.endsWith(mark, start) && text.startsWith(mark, stop)
      ? {
          range: [start - size, stop + size],
          replacement: inner,
          selection: [start - size, stop - size],
        }
      : {
          range: [start, stop],
          replacement: mark + inner + mark,
          selection: [start + size, stop + size],
        };
  };
}

/** Starts each selected line with a prefix, or takes it away if they all have it. */
export function prefixLines(prefix: string): Editing {
  return ({ text, start, end }) => {
    const from = text.slice(0, start).lastIndexOf('\n') + 1;
    const lines = text.slice(from, end).split('\n');
    const isOn = lines.every((line) => line.startsWith(prefix));
    const replacement = lines
      .map((line) => (isOn ? line.slice(prefix.length) : prefix + line))
      .join('\n');
    const caret = from + replacement.length;
    return { range: [from, end], replacement, selection: [caret, caret] };
  };
}

/** Makes a link of the selection, and selects the address so that pasting replaces it. */
export function link(placeholder: string): Editing {
  return ({ text, start, end }) => {
    const opening = `[${text.slice(start, end) || placeholder}](`;
    const at = start + opening.length;
    return {
      range: [start, end],
      replacement: `${opening}https://)`,
      selection: [at, at + 'https://'.length],
    };
  };
}

/** Writes after the selection, in place of the `replacing` characters that precede that point. */
export function insert(replacement: string, replacing = 0): Editing {
  return ({ end }) => {
    const caret = end - replacing + replacement.length;
    return { range: [end - replacing, end], replacement, selection: [caret, caret] };
  };
}
