import { readdirSync, readFileSync } from 'node:fs';

const LONG_TEXT_OR_DATE = /\b(DateInput|TimeInput|MarkdownInput|ReasonDialog)\b|\brows=\{\d/;
const FORM = /\buseCommandForm[<(]|<ReasonDialog\b/;
const BARE_FIELD = /\bmultiline\b|<textarea|type="(date|time|datetime-local)"|<DatePicker\b/;

/** The client's components, other than the shared fields. Each file is named after its own. */
const SOURCES = readdirSync('web', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.tsx') && !/^ui\/(form|editor)\//.test(path))
  .map((path) => ({
    path,
    name: /(\w+)\.tsx$/.exec(path)[1],
    text: readFileSync(`web/${path}`, 'utf8'),
  }));

function takesLongTextOrDate({ text }) {
  const parts = SOURCES.filter((each) => text.includes(`/${each.name}.tsx'`));
  return (
    LONG_TEXT_OR_DATE.test(text) ||
    parts.some((part) => /(Fields|Input)$/.test(part.name) && takesLongTextOrDate(part))
  );
}

export function formsWithLongTextOrDates() {
  return SOURCES.filter((each) => FORM.test(each.text) && takesLongTextOrDate(each)).map(
    ({ name }) => name,
  );
}

/** Files with a box of their own, which no form would watch over. */
export function filesWithBareFields() {
  return SOURCES.filter(({ text }) => BARE_FIELD.test(text)).map(({ path }) => path);
}
