export const newsletters = `
create table newsletters (
  id text primary key,
  subject jsonb not null,
  body jsonb not null,
  created_at timestamptz(3) not null
);

create table newsletter_deliveries (
  newsletter_id text not null references newsletters on delete cascade,
  user_id text not null references users on delete cascade,
  state text not null default 'Waiting',
  primary key (newsletter_id, user_id)
);
create index on newsletter_deliveries (newsletter_id) where state = 'Waiting';
`;
