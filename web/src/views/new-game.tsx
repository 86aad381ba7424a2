import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Refusal } from '../engine/client';
import type { Players, Setup, View } from '../engine/protocol';
import { sentence, t } from '../messages';
import { Choices } from '../parts/choices';
import { Dialog, type CloseAfter } from '../parts/dialog';
import { Checkbox, Select, TextField } from '../parts/fields';
import { Icon, type IconName } from '../parts/icons';
import { Offer, requireWholeTurns, RulesForm, useAskedRules } from '../parts/rules-form';
import { chosenBoard, game, openSavedFile, startGame } from '../state/game';
import { openId, replaceRoute } from '../state/route';

/** Who makes and who breaks the code in each mode. The keys are those of the modes' messages in locales/. */
const modes: Record<string, { players: Players; icon: IconName }> = {
  solo: { players: { maker: 'computer', breaker: 'human' }, icon: 'person' },
  evil: { players: { maker: 'evil', breaker: 'human' }, icon: 'devil' },
  duel: { players: { maker: 'human', breaker: 'human' }, icon: 'people' },
  duel_by_hand: { players: { maker: 'manual', breaker: 'human' }, icon: 'talk' },
  match: { players: { maker: 'human', breaker: 'human' }, icon: 'cup' },
  mind_reader: { players: { maker: 'manual', breaker: 'computer' }, icon: 'robot' },
  challenge: { players: { maker: 'human', breaker: 'computer' }, icon: 'lock' },
  watch: { players: { maker: 'computer', breaker: 'computer' }, icon: 'eye' },
};

export function modeOf({ maker, breaker, match }: View): string {
  if (match) return 'match';
  const found = Object.entries(modes).find(([, { players }]) => players.maker === maker && players.breaker === breaker);
  return found?.[0] ?? 'watch'; // a save from the terminal may have the computer face the evil maker
}

const largestSaveFile = 2 ** 21;

async function openFile(file: File): Promise<void> {
  if (file.size > largestSaveFile) throw new Refusal(sentence('web.file_too_large'));
  await openSavedFile(new Uint8Array(await file.arrayBuffer()));
  replaceRoute('play');
}

function SaveFiles({ closeAfter }: { closeAfter: CloseAfter }): JSX.Element {
  const address = `data:application/json,${encodeURIComponent(game.value?.save ?? '')}`;
  return (
    <details>
      <summary>{t('web.files')}</summary>
      <div class="fields">
        <label class="field">
          {t('web.open_file')}
          <input
            type="file"
            onChange={({ currentTarget }) => {
              if (currentTarget.files?.[0]) closeAfter(openFile(currentTarget.files[0]));
            }}
          />
        </label>
        <a class="button" href={address} download="mastermind-game.json">
          {t('web.save_file')}
        </a>
      </div>
    </details>
  );
}

const usualRounds = 4;

interface MatchForm {
  names: [Signal<string>, Signal<string>];
  rounds: Signal<number>;
  byHand: Signal<boolean>;
}

function useMatchForm({ match, maker }: View): MatchForm {
  return {
    names: [useSignal(match?.names[0] ?? ''), useSignal(match?.names[1] ?? '')],
    rounds: useSignal(match?.rounds ?? usualRounds),
    byHand: useSignal(match !== null && maker === 'manual'),
  };
}

function matchSetup({ names: [first, second], rounds, byHand }: MatchForm): Setup {
  return {
    maker: byHand.value ? 'manual' : 'human',
    breaker: 'human',
    match: { names: [first.value.trim(), second.value.trim()], rounds: rounds.value },
  };
}

function MatchFields({ names, rounds, byHand }: MatchForm): JSX.Element {
  const { limits } = useContext(Offer);
  return (
    <div class="fields match-fields">
      {names.map((name, player) => (
        <TextField label={t('web.field.player', { number: player + 1 })} value={name} />
      ))}
      <Select
        label={t('web.field.rounds')}
        value={String(rounds.value)}
        choices={Array.from({ length: limits.rounds / 2 }, (_, i) => String(2 * i + 2))}
        describe={String}
        onChange={(count) => (rounds.value = Number(count))}
      />
      <Checkbox label={t('web.by_hand')} checked={byHand.value} onChange={(on) => (byHand.value = on)} />
    </div>
  );
}

export function NewGame({ view, onClose }: { view: View; onClose: () => void }): JSX.Element {
  const offer = useContext(Offer);
  const rules = useAskedRules(chosenBoard(view));
  const strategy = useSignal(view.strategy);
  const matchForm = useMatchForm(view);
  const idOrSeed = useSignal('');
  // These two are null until the player chooses. Until then the last game's choices apply, unless an ID or a seed is
  // typed, which asks for an ordinary solo game.
  const chosenMode = useSignal<string | null>(null);
  const chosenConsistent = useSignal<boolean | null>(null);

  const typed = idOrSeed.value.trim();
  const isId = !/^\d*$/.test(typed);
  const isOffered = (name: string): boolean => !isId || modes[name]?.players.maker === 'computer';
  const mode = chosenMode.value && isOffered(chosenMode.value) ? chosenMode.value : typed ? 'solo' : modeOf(view);
  const consistent = chosenConsistent.value ?? (!typed && view.consistent);

  const start = async (): Promise<void> => {
    if (!isId) requireWholeTurns(rules.value, offer);
    const players = mode === 'match' ? matchSetup(matchForm) : modes[mode]?.players;
    const setup = players && { ...players, strategy: strategy.value, consistent };
    const identity = isId ? { game_id: typed } : { rules: rules.value, ...(typed && { seed: typed }) };
    await openId(identity, (game_id) => startGame({ game_id }, setup));
  };

  return (
    <Dialog title={t('web.new_game')} action={{ label: t('web.start'), run: start }} onClose={onClose}>
      {(closeAfter: CloseAfter) => (
        <>
          <Choices
            label={t('menu.modes')}
            value={mode}
            choices={Object.entries(modes).map(([name, { icon }]) => ({
              name,
              title: t(`web.mode.${name}`),
              detail: t(`web.about.${name}`),
              picture: <Icon name={icon} />,
              disabled: !isOffered(name),
            }))}
            onChange={(name) => (chosenMode.value = name)}
          />
          {mode === 'match' && <MatchFields {...matchForm} />}
          <fieldset class="overruled-by-id" disabled={isId}>
            <RulesForm rules={rules} withTurns>
              <Select
                label={t('web.field.strategy')}
                value={strategy.value}
                choices={offer.strategies}
                describe={(name) => t(`web.strategy.${name}`)}
                onChange={(name) => (strategy.value = name)}
              />
              <Checkbox
                label={t('web.consistent')}
                checked={consistent}
                onChange={(on) => (chosenConsistent.value = on)}
              />
            </RulesForm>
          </fieldset>
          <div class="other-starts">
            <div>
              <TextField label={t('web.field.id')} value={idOrSeed} example="classic-42" />
              {isId && <p class="aside">{t('web.id_decides')}</p>}
            </div>
            <SaveFiles closeAfter={closeAfter} />
          </div>
        </>
      )}
    </Dialog>
  );
}
