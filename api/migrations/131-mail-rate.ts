export const mailRate = `
create table mail_sends (sent_at timestamptz(3) not null);
`;
