export const searchPhrases = String.raw`
-- The regular expression that finds words in a row on one line, whatever stands between them.
create function in_a_row(text) returns text language sql immutable parallel safe
return regexp_replace(
  regexp_replace(fold($1), '([$()*+.?[\\\]^{|}])', '\\\1', 'g'), ' +', '[^[:alnum:]\\n]+', 'g');
`;
