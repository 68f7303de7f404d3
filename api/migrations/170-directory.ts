export const directory = String.raw`
alter table users
  add column is_listed boolean,
  add column folded_interests text generated always as
    (fold(coalesce(area_of_interest, '') || E'\n' || lines(keywords))) stored;
create index on users using gin (folded_interests gin_trgm_ops) where is_listed;
create index on users ((name || ' ' || surname), id) where is_listed;

create table direct_messages (
  id text primary key,
  sender_id text not null references users,
  recipient_id text not null references users,
  subject text not null,
  text text not null,
  sent_at timestamptz(3) not null,
  delivered_at timestamptz(3),
  report_reason text,
  reported_at timestamptz(3),
  report_closed_at timestamptz(3)
);
create index on direct_messages (sender_id, sent_at, id);
create index on direct_messages (recipient_id, sent_at, id);
create index on direct_messages (sent_at, id) where reported_at is not null;

create table blocks (
  blocker_id text not null references users,
  blocked_id text not null references users,
  primary key (blocker_id, blocked_id)
);
create index on blocks (blocked_id);
`;
