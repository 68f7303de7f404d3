export const content = `
create table faq_topics (
  id text primary key,
  version integer not null default 1,
  name jsonb not null,
  "order" integer not null
);

create table faq_questions (
  id text primary key,
  version integer not null default 1,
  topic_id text not null references faq_topics on delete cascade,
  question jsonb not null,
  answer jsonb not null,
  "order" integer not null
);
create index on faq_questions (topic_id);

create table articles (
  id text primary key,
  version integer not null default 1,
  title jsonb not null,
  summary jsonb not null,
  body jsonb not null,
  image_id text references files,
  created_at timestamptz(3) not null,
  published_at timestamptz(3)
);

create table site_pages (
  name text not null,
  version integer not null,
  body jsonb not null,
  created_at timestamptz(3) not null,
  primary key (name, version)
);

create table contact_messages (
  id text primary key,
  name text not null,
  email text not null,
  subject text not null,
  message text not null,
  created_at timestamptz(3) not null,
  is_handled boolean not null default false
);
create index on contact_messages (created_at, id);
`;
