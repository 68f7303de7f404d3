export const forums = `
create table forums (
  id text primary key,
  version integer not null default 1,
  community_id text not null references communities,
  name text not null,
  description text,
  is_general boolean not null default false,
  created_at timestamptz(3) not null,
  deleted_at timestamptz(3)
);
create index on forums (community_id, created_at);

-- Posts and comments. A post is the message whose post_id is its own id.
create table messages (
  id text primary key,
  version integer not null default 1,
  post_id text not null references messages,
  forum_id text not null references forums,
  author_id text not null references users,
  title text not null default '',
  body text not null,
  search_text text not null,
  image_ids text[] not null default '{}',
  is_hidden boolean not null default false,
  is_pinned boolean not null default false,
  is_locked boolean not null default false,
  created_at timestamptz(3) not null,
  last_interaction_at timestamptz(3) not null,
  edited_at timestamptz(3),
  deleted_at timestamptz(3)
);
create index on messages (post_id, created_at, id);
create index on messages (forum_id);
-- A forum's posts are listed and counted from this alone.
create index on messages (forum_id, is_pinned) include (id, created_at, last_interaction_at, is_hidden, author_id)
  where id = post_id and deleted_at is null;
create index on messages (created_at, id) where id = post_id;
create index on messages (created_at, id);
create index on messages (author_id);
create index on messages using gin (search_text gin_trgm_ops);

create function fold_search_text() returns trigger language plpgsql as $$ begin
  new.search_text := fold(new.search_text);
  return new;
end $$;
create trigger fold_search_text before insert or update of search_text on messages
  for each row execute function fold_search_text();

create table likes (
  message_id text not null references messages,
  user_id text not null references users on delete cascade,
  primary key (message_id, user_id)
);
create index on likes (user_id);

create table thread_readers (
  post_id text not null references messages,
  user_id text not null references users on delete cascade,
  is_following boolean,
  read_until timestamptz(3),
  primary key (post_id, user_id)
);
create index on thread_readers (user_id);

create table reports (
  id text primary key,
  version integer not null default 1,
  message_id text not null references messages,
  reporter_id text not null references users,
  reason text not null,
  status text not null default 'Open',
  created_at timestamptz(3) not null
);
create unique index on reports (message_id, reporter_id) where status = 'Open';
create index on reports (status, created_at, id);

insert into forums (id, community_id, name, is_general, created_at)
values ('frm_00000000000000000000000000000000', 'com_00000000000000000000000000000000', 'General', true, now());
`;
