export const notifications = `
create table notifications (
  id text primary key,
  recipient_id text not null references users on delete cascade,
  type text not null,
  subject_id text not null,
  created_at timestamptz(3) not null,
  read_at timestamptz(3),
  awaits_digest boolean not null default false
);
create index on notifications (recipient_id, created_at, id);
create index on notifications (recipient_id) where read_at is null;
create index on notifications (recipient_id) where awaits_digest;

create table mail_preferences (
  user_id text not null references users on delete cascade,
  topic text not null,
  delivery text not null,
  primary key (user_id, topic)
);

create table reminders (
  enrollment_id text not null references enrollments on delete cascade,
  type text not null,
  due_at timestamptz(3) not null,
  primary key (enrollment_id, type, due_at)
);
`;
