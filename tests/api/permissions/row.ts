/**
 * Says who may use a REST route and its GraphQL root fields; either may be null. Write `allowed`
 * from the product's rules, not from the policy's code.
 *
 * - `input` is the input, or a function from the person who tries to it.
 * - `shows` makes it a read: only those whose answer holds this text count as allowed.
 * - `gives` is the refusal that those who are allowed then get, for a reason other than access.
 * - `others` gives the refusal, by name, of those whom their own state stands in the way of.
 * - `graphqlInput` replaces `input` for GraphQL, and `url` gives a raw route's address.
 */
export function row(route, fields, allowed, input, more = {}) {
  return { route, fields: [fields ?? []].flat(), allowed, input, ...more };
}

/** A read of one item by its id. */
export function lookup(route, fields, allowed, { id }) {
  return row(route, fields, allowed, { ids: [id] }, { shows: id });
}

/** A list in which only those who are allowed find the item. */
export function listing(route, fields, allowed, { id }, filter = {}) {
  return row(route, fields, allowed, filter, { shows: id });
}
