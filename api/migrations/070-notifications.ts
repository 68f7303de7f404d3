export const notifications = `
create table notifications (
  id text primary key,
  recipient_id text not null references users on delete cascade,
  type text not null,
  subject_id text not null,
  created_at timestamptz(3) not null,
  read_at timestamptz(3)
);
create index on notifications (recipient_id, created_at, id);
`;
