import { clockName, CLOCKS } from "../clocks.ts";
import type { GamePage } from "../game.ts";
import { Choice, Select, Switch } from "../parts/forms.tsx";
import type { Level, Table, TableChange } from "../protocol.ts";
import { levelName, LEVELS, mayArrange } from "../seating.ts";
import { say } from "../texts/index.ts";

interface PlayerCountProps {
  counts: number[];
  value: number;
  onChange(count: number): void;
}

export function PlayerCount({ counts, ...rest }: PlayerCountProps) {
  if (counts.length < 2) return null;
  const options = counts.map((
    count,
  ): [number, string] => [count, say.setup.playerCount({ count })]);
  return <Choice label={say.setup.players} options={options} {...rest} />;
}

export function LevelChoice(props: { value: Level; onChange(level: Level): void }) {
  const options = LEVELS.map((level): [Level, string] => [level, levelName(level)]);
  return <Choice label={say.seats.level} options={options} {...props} />;
}

interface GameOptionsProps {
  page?: GamePage;
  options: Record<string, unknown>;
  disabled?: boolean;
  onChange(options: Record<string, unknown>): unknown;
}

export function GameOptions({ page, options, disabled, onChange }: GameOptionsProps) {
  if (!page) return null;
  return (
    <>
      {Object.entries(options).map(([name, on]) =>
        typeof on === "boolean" && (
          <Switch
            key={name}
            label={page.options[name]?.() ?? name}
            on={on}
            disabled={disabled}
            onChange={(on) => onChange({ ...options, [name]: on })}
          />
        )
      )}
      {Object.entries(page.optionChoosers ?? {}).map(([name, Chooser]) => (
        <Chooser
          key={name}
          value={options[name]}
          disabled={disabled}
          onChange={(value) => onChange({ ...options, [name]: value })}
        />
      ))}
    </>
  );
}

interface TableOptionsProps {
  table: Table;
  page?: GamePage;
  change(to: TableChange): unknown;
}

/** Everyone sees these, and whoever runs the lobby changes them. */
export function TableOptions({ table, page, change }: TableOptionsProps) {
  const disabled = !mayArrange(table);
  const clock = say.setup.clock;
  const clocks = [...new Set([null, ...CLOCKS, table.clock])];
  return (
    <>
      <div class="setting">
        <span>
          {clock}
          <small>{say.setup.clockDetail}</small>
        </span>
        <Select
          label={clock}
          value={table.clock}
          options={clocks.map((seconds) => [seconds, clockName(seconds)])}
          disabled={disabled}
          onChange={(clock) => change({ clock })}
        />
      </div>
      <Switch
        label={say.setup.shuffle}
        on={table.shuffle}
        disabled={disabled}
        onChange={(shuffle) => change({ shuffle })}
      />
      <Switch
        label={say.terms.notebook}
        detail={say.setup.notebookDetail}
        on={table.notebook}
        disabled={disabled}
        onChange={(notebook) => change({ notebook })}
      />
      <GameOptions
        page={page}
        options={table.options}
        disabled={disabled}
        onChange={(options) => change({ options })}
      />
    </>
  );
}
