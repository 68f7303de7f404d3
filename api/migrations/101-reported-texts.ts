export const reportedTexts = `
alter table reports
  add column reported_title text,
  add column reported_text text,
  add column reported_image_ids text[] not null default '{}';

update reports
set reported_title = thread.title, reported_text = messages.body, reported_image_ids = messages.image_ids
from messages join messages as thread on thread.id = messages.post_id
where messages.id = reports.message_id and reports.status = 'Open'
  and messages.deleted_at is null and thread.deleted_at is null;
`;
