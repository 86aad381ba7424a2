import { signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AskedRules, Language, Sentence } from '../../src/engine/protocol';
import { language, say, t } from '../../src/messages';
import { Checkbox, Select, TextField } from '../../src/parts/fields';
import { Offer, RulesForm } from '../../src/parts/rules-form';
import { announce, causeOf } from '../../src/state/notices';
import { cancelWorksheet, makeWorksheet } from '../engine/client';
import type { SheetChoice, Worksheet } from '../engine/protocol';
import { useDrop } from '../parts/file-input';
import { Paper } from '../parts/paper';
import { notifyOnFailure, ProgressCard } from '../parts/progress';
import { download } from '../state/files';
import { frameSandbox, print } from '../state/printing';
import { loadedExercises } from '../state/exercises';

const rules = signal<AskedRules>({ preset: 'classic' });
const level = signal('medium');
const count = signal('6');
const sheetId = signal('');

type Made = Worksheet & { lang: Language };
const sheet = signal<Made | { problem: Sentence } | 'making' | null>(null);

async function make(choice: SheetChoice): Promise<void> {
  const lang = language.peek();
  sheet.value = 'making';
  try {
    const made = await makeWorksheet({ ...choice, lang });
    sheet.value = { ...made, lang };
    sheetId.value = ''; // an ID left in the field would overrule the next choices
    announce(t('classroom.sheet.made', { count: made.count, id: made.sheet_id }));
  } catch (error) {
    sheet.value = { problem: causeOf(error) };
  }
}

/** Shrinks the sheet, which is as wide as paper, to fit. */
function Preview({ html, title }: { html: string; title: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() =>
      box.current?.style.setProperty('--width', String(box.current.clientWidth)),
    );
    if (box.current) watcher.observe(box.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <div class="preview" ref={box}>
      <iframe title={title} sandbox={frameSandbox} srcdoc={html} />
    </div>
  );
}

function Sheet({ made }: { made: Made }): JSX.Element {
  const { puzzles, key, sheet_id, ran_out, off_level } = made;
  const showsKey = useSignal(false);
  return (
    <>
      <Paper html={puzzles.html} />
      {ran_out && <p class="note remark">{t('puzzle.ran_out', { count: made.count })}</p>}
      {off_level > 0 && <p class="note remark">{t('classroom.sheet.off_level', { count: off_level })}</p>}
      <section class="card">
        <h2>{t('classroom.sheet.puzzles')}</h2>
        <div class="actions">
          <button class="primary" onClick={() => print(puzzles.html)}>
            {t('classroom.sheet.print_puzzles')}
          </button>
          <button onClick={() => download(puzzles.file, puzzles.html)}>{t('classroom.sheet.download_puzzles')}</button>
        </div>
      </section>
      <section class="card">
        <h2>{t('classroom.sheet.key')}</h2>
        <div class="actions">
          <button onClick={() => print(key.html)}>{t('classroom.sheet.print_key')}</button>
          <button onClick={() => download(key.file, key.html)}>{t('classroom.sheet.download_key')}</button>
          <Checkbox
            label={t('classroom.sheet.show_key')}
            checked={showsKey.value}
            onChange={(checked) => (showsKey.value = checked)}
          />
        </div>
        <p class="aside">{t('classroom.sheet.made', { count: made.count, id: sheet_id })}</p>
      </section>
      {showsKey.value ? (
        <Preview key="key" html={key.html} title={t('classroom.sheet.key')} />
      ) : (
        <Preview key="puzzles" html={puzzles.html} title={t('classroom.sheet.puzzles')} />
      )}
    </>
  );
}

export function Worksheets(): JSX.Element {
  useDrop();
  const { game, limits } = loadedExercises();
  const shown = sheet.value;
  // When the language changes, the same puzzles are made again in the new one.
  useSignalEffect(() => {
    const made = sheet.value;
    if (typeof made !== 'object' || !made || !('lang' in made) || made.lang === language.value) return;
    notifyOnFailure(make({ game_id: made.sheet_id, count: made.count }));
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    const id = sheetId.value.trim();
    const choice = id ? { game_id: id } : { rules: rules.value, level: level.value };
    if (shown !== 'making') notifyOnFailure(make({ ...choice, count: Number(count.value) }));
  };
  return (
    <div class="page wide">
      <div>
        <h1>{t('classroom.sheet.title')}</h1>
        <p>{t('classroom.sheet.text')}</p>
      </div>
      <div class="bench sheets">
        <form class="card" onSubmit={submit}>
          <Offer.Provider value={game}>
            <RulesForm rules={rules} />
          </Offer.Provider>
          <div class="fields">
            <Select
              label={t('classroom.sheet.level')}
              value={level.value}
              choices={game.levels}
              describe={(name) => t(`web.level.${name}`)}
              onChange={(name) => (level.value = name)}
            />
            <label class="field">
              {t('classroom.sheet.count')}
              <input
                type="number"
                required
                min={1}
                max={limits.puzzles}
                value={count.value}
                onInput={({ currentTarget }) => (count.value = currentTarget.value)}
              />
            </label>
            <TextField label={t('classroom.sheet.id')} value={sheetId} />
          </div>
          <button class="primary">{t('classroom.sheet.make')}</button>
        </form>
        <div class="side">
          {shown === null ? (
            <p class="drop-zone">{t('classroom.sheet.empty')}</p>
          ) : shown === 'making' ? (
            <ProgressCard label={t('puzzle.making')} onCancel={cancelWorksheet} />
          ) : 'problem' in shown ? (
            <p class="note problem" role="alert">
              {say(shown.problem)}
            </p>
          ) : (
            <Sheet made={shown} />
          )}
        </div>
      </div>
    </div>
  );
}
