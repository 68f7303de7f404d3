export const rateLimits = `
create table rate_counters (
  key text primary key,
  count integer not null,
  resets_at timestamptz(3) not null
);
create index on rate_counters (resets_at);
`;
