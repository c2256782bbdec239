import { expect, test } from 'vitest';
import { folderWith } from '../../classroom/files.testing.js';
import { listFiles } from '../../classroom/files/list.js';
import { bellmark } from '../../cli/command.testing.js';
import { describeInBrowser } from '../html/browser.testing.js';
import { control, loadFile, madeKit } from './student.testing.js';

describeInBrowser('feedback that Canvas hands back as JSON', (open) => {
  test('is drawn by the page, with the answers that earned it', async () => {
    const { spec, html } = madeKit({
      title: 'Homework',
      questions: [
        { id: 'a', ask: 'given', prompt: 'A number.', answer: 0.705 },
        { id: 'b', ask: 'given', prompt: 'Another.', answer: 0.25 },
      ],
    });
    const folder = folderWith({ 'in/a_1001_5001_answers.json': '{"a": 0.705, "b": 3}' });
    bellmark('grade', spec, `${folder}/in`, '--out', `${folder}/out`);
    const [sent] = (await listFiles(`${folder}/out/staff/feedback.zip`)).files;
    const page = await open(html);
    await loadFile(page, sent.read(Infinity).toString());
    const drawn = await page.getByRole('region', { name: 'Your feedback' }).innerText();
    expect(drawn).toMatch(/1 \/ 2[^]*Question a[^]*Correct[^]*Question b[^]*Incorrect/);
    expect(await control(page, 'b').inputValue()).toBe('3');
  });
});
