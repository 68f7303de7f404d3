import { articleEndpoints } from '#domain/articles/contract.ts';
import { contactEndpoints } from '#domain/contact/contract.ts';
import { faqEndpoints } from '#domain/faq/contract.ts';
import { EVERYONE } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

const EDITORS = ['Admin', 'CommunicationAdmin'];
const text = { en: 'English', ro: 'Română' };

export async function rows({ people: { Admin } }) {
  const newTopic = { name: text, order: 1 };
  const topic = await Admin.call(faqEndpoints.saveTopic, newTopic);
  const newQuestion = { topicId: topic.id, question: text, answer: text, order: 1 };
  const question = await Admin.call(faqEndpoints.saveQuestion, newQuestion);
  const newArticle = { title: text, summary: text, body: text, isPublished: true };
  const article = await Admin.call(articleEndpoints.save, newArticle);
  const draft = await Admin.call(articleEndpoints.save, { ...newArticle, isPublished: false });
  const newMessage = { name: 'A', email: 'a@people.example', subject: 'Help', message: 'Please' };
  await Admin.call(contactEndpoints.send, newMessage);
  const [message] = await Admin.nodes(contactEndpoints.list);
  return [
    listing('Faq/Get', 'faq', EVERYONE, topic),
    lookup('FaqTopics/GetByIds', 'node', EVERYONE, topic),
    lookup('FaqQuestions/GetByIds', 'node', EVERYONE, question),
    row('FaqTopics/Save', 'faqTopicSave', EDITORS, newTopic),
    row('FaqTopics/Delete', 'faqTopicDelete', EDITORS, { id: topic.id }),
    row('FaqQuestions/Save', 'faqQuestionSave', EDITORS, newQuestion),
    row('FaqQuestions/Delete', 'faqQuestionDelete', EDITORS, { id: question.id }),

    lookup('Articles/GetByIds', 'article', EVERYONE, article),
    lookup('Articles/GetByIds', 'article', EDITORS, draft),
    listing('Articles/List', 'articles', EVERYONE, article),
    listing('Articles/List', 'articles', EDITORS, draft, { withDrafts: true }),
    row('Articles/Save', 'articleSave', EDITORS, newArticle),
    row('Articles/Delete', 'articleDelete', EDITORS, { id: article.id }),

    row('ContactMessages/Send', 'contactMessageSend', EVERYONE, newMessage),
    lookup('ContactMessages/GetByIds', 'node', EDITORS, message),
    listing('ContactMessages/List', 'contactMessages', EDITORS, message),
    row('ContactMessages/Mark', 'contactMessageMark', EDITORS, { id: message.id, isHandled: true }),
    row('ContactMessages/Delete', 'contactMessageDelete', EDITORS, { id: message.id }),

    row('SitePages/Get', 'sitePage', EVERYONE, { name: 'Terms' }, { shows: 'What you agree to' }),
    row('SitePages/Update', 'sitePageUpdate', ['Admin'], {
      name: 'Terms',
      expectedVersion: 1,
      body: text,
    }),
  ];
}
