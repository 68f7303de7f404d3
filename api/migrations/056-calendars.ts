export const calendars = `
create table calendar_feeds (
  user_id text primary key references users on delete cascade,
  secret text not null unique
);
`;
