export const files = `
create table files (
  id text primary key,
  purpose text not null,
  name text not null,
  content_type text not null,
  size integer not null,
  uploader_id text references users,
  created_at timestamptz(3) not null
);
create index on files (uploader_id);

alter table users add foreign key (avatar_id) references files;
alter table institutions add foreign key (logo_id) references files;
`;
