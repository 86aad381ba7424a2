import { useSignal, type Signal } from '@preact/signals';
import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Peg } from '../board/pegs';
import { Refusal } from '../engine/client';
import type { AskedRules, Board, Hello, Rules } from '../engine/protocol';
import { sentence, t } from '../messages';
import { Choices, type Choice } from './choices';
import { Dialog, DialogButton } from './dialog';
import { Select } from './fields';
import { Icon } from './icons';

/** The engine's reply to `hello`: the presets, the choices and the limits that it offers. */
export const Offer = createContext<Hello>(null as never);

/**
 * Holds a board's rules for editing in a form. A palette that comes from the preset is replaced by its size, so that
 * the number of colours can be changed.
 */
export function useAskedRules({ rules, own_palette }: Board): Signal<AskedRules> {
  const { palette, ...others } = rules;
  return useSignal({ ...others, ...(own_palette ? { palette: palette.join(', ') } : { colors: palette.length }) });
}

/**
 * Throws a Refusal unless the turn limit is a whole number in range. The engine's own message would only say that a
 * field is wrong.
 */
export function requireWholeTurns({ turns = 0 }: AskedRules, { limits }: Hello): void {
  const isAllowed = Number.isInteger(turns) && turns >= 0 && turns <= limits.turns;
  if (!isAllowed) throw new Refusal(sentence('web.bad_turns', { limit: limits.turns }));
}

function differs(asked: AskedRules, usual: Rules | undefined): boolean {
  const plain: Record<string, unknown> = { ...usual, palette: undefined, colors: usual?.palette.length };
  return Object.entries<unknown>(asked).some(([name, value]) => value !== undefined && value !== plain[name]);
}

/** The choice for a preset. Its picture is a sample code in the preset's own pegs. */
function presetChoice(board: Board): Choice {
  const { preset, pegs, palette } = board.rules;
  return {
    name: preset,
    title: t(`web.preset.${preset}`),
    detail: t(`menu.${preset}`),
    picture: Array.from({ length: pegs }, (_, i) => <Peg board={board} color={(i + preset.length) % palette.length} />),
  };
}

const numbersFrom = (lowest: number, highest: number): string[] =>
  Array.from({ length: highest - lowest + 1 }, (_, i) => String(lowest + i));

interface RulesFormProps {
  rules: Signal<AskedRules>;
  /** Show the field for the turn limit, which only a game has. */
  withTurns?: boolean;
  /** Extra fields for the collapsible section of custom rules. */
  children?: ComponentChildren;
}

export function RulesForm({ rules, withTurns, children }: RulesFormProps): JSX.Element {
  const offer = useContext(Offer);
  const asked = rules.value;
  const usual = (offer.presets.find((board) => board.rules.preset === asked.preset) ?? offer.presets[0])?.rules;
  const shown = { ...usual, colors: usual?.palette.length, ...asked };
  const change = (part: Record<string, unknown>): void => {
    rules.value = { ...asked, ...part };
  };
  const isUnfolded = useSignal(differs(asked, usual));
  const wantsCustom = useSignal(false);
  // The turn limit's field keeps whatever is typed in it, even if that is no number. This counter is its key, so that
  // choosing a preset resets it.
  const presetsChosen = useSignal(0);
  const custom = {
    name: 'custom',
    title: t('web.custom'),
    detail: t('web.about.custom', { name: t(`web.preset.${shown.preset ?? ''}`) }),
    picture: <Icon name="sliders" />,
  };
  const choose = (preset: string): void => {
    wantsCustom.value = preset === custom.name;
    isUnfolded.value ||= wantsCustom.value;
    if (wantsCustom.value) return;
    rules.value = { preset };
    presetsChosen.value += 1;
  };
  return (
    <>
      <Choices
        label={t('menu.games')}
        value={wantsCustom.value || differs(asked, usual) ? custom.name : (shown.preset ?? '')}
        choices={[...offer.presets.map(presetChoice), custom]}
        onChange={choose}
      />
      <details open={isUnfolded.value} onToggle={({ currentTarget }) => (isUnfolded.value = currentTarget.open)}>
        <summary>{t('web.custom_rules')}</summary>
        <div class="fields">
          <Select
            label={t('web.field.pegs')}
            value={String(shown.pegs)}
            choices={numbersFrom(1, offer.limits.pegs)}
            describe={String}
            onChange={(pegs) => {
              change({ pegs: Number(pegs) });
            }}
          />
          <Select
            label={t('web.colors')}
            value={asked.palette ? '' : String(shown.colors)}
            choices={numbersFrom(2, offer.limits.colors)}
            describe={String}
            onChange={(colors) => {
              change({ colors: Number(colors), palette: undefined });
            }}
          />
          <Select
            label={t('web.field.repeats')}
            value={shown.repeats ?? ''}
            choices={offer.repeats}
            describe={(name) => t(`web.repeats.${name}`)}
            onChange={(repeats) => {
              change({ repeats });
            }}
          />
          <Select
            label={t('web.answer')}
            value={shown.feedback ?? ''}
            choices={offer.feedback}
            describe={(name) => t(`web.feedback.${name}`)}
            onChange={(feedback) => {
              change({ feedback });
            }}
          />
          <label class="field">
            {t('web.field.palette')}
            <input
              value={String(asked.palette ?? '')}
              placeholder={t('web.field.palette_example')}
              autocapitalize="none"
              onInput={({ currentTarget }) => {
                change({ palette: currentTarget.value || undefined, colors: undefined });
              }}
            />
          </label>
          {withTurns && (
            <label class="field">
              {t('web.field.turns')}
              <input
                key={presetsChosen.value}
                inputMode="numeric" // a field of type number drops a comma, and reads 2,5 as 25
                autocomplete="off"
                defaultValue={String(shown.turns)}
                onInput={({ currentTarget }) => {
                  change({ turns: Number(currentTarget.value) });
                }}
              />
            </label>
          )}
          {children}
        </div>
      </details>
    </>
  );
}

interface RulesButtonProps {
  board: Board;
  apply: (rules: AskedRules) => Promise<unknown>;
}

function RulesDialog({ board, apply, onClose }: RulesButtonProps & { onClose: () => void }): JSX.Element {
  const rules = useAskedRules(board);
  return (
    <Dialog title={t('web.rules')} action={{ label: t('web.apply'), run: () => apply(rules.value) }} onClose={onClose}>
      <RulesForm rules={rules} />
    </Dialog>
  );
}

export function RulesButton(props: RulesButtonProps): JSX.Element {
  return <DialogButton label={t('web.rules')} dialog={(onClose) => <RulesDialog {...props} onClose={onClose} />} />;
}
