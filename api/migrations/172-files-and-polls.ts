export const filesAndPolls = `
alter table messages
  add column is_question boolean not null default false,
  add column accepted_answer_id text;

alter table reports add column reported_file_ids text[] not null default '{}';

create table forum_files (
  id text primary key,
  message_id text not null references messages,
  file_id text not null references files,
  position integer not null,
  unique (message_id, file_id)
);
create index on forum_files (file_id);

create table polls (
  post_id text primary key references messages,
  choices text[] not null,
  allows_several boolean not null,
  is_anonymous boolean not null,
  closes_at timestamptz(3)
);

-- One row for each voter, so that a second vote can only take the place of the first.
create table votes (
  post_id text not null references polls on delete cascade,
  user_id text not null references users,
  choices integer[] not null,
  primary key (post_id, user_id)
);
create index on votes (user_id);
`;
