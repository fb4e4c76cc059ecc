import type { Option, Options } from "../api/types";
import { Choices, Stepper, Switch } from "../kit";
import { valueName } from "./options";
import { fitForSpeech, onOffer } from "./spoken";

function OptionControl({
  option,
  value,
  onChange,
}: {
  option: Option;
  value: unknown;
  onChange: (value: unknown) => void;
}) {
  const { label, help, min = 0, max = 0 } = option;
  switch (option.type) {
    case "boolean":
      return <Switch label={label} hint={help} checked={value === true} onChange={onChange} />;
    case "choice": {
      const choices = option.choices?.map((choice) => ({ value: choice, label: valueName(option, choice) })) ?? [];
      return (
        <div className="option-choice">
          <Choices label={label} options={choices} value={String(value)} onChange={onChange} />
          {help && <p className="quiet">{help}</p>}
        </div>
      );
    }
    case "integer": {
      // Where it may be left unset, that is the step below the least.
      const least = option.default === null ? min - 1 : min;
      const number = typeof value === "number" ? value : least;
      return (
        <Stepper
          label={label}
          hint={help}
          value={number}
          min={least}
          max={max}
          display={number < min ? "Auto" : undefined}
          onChange={(to) => onChange(to < min ? null : to)}
        />
      );
    }
    case "seat":
    case "seats":
      return null; // The lobby asks, once there are seats to name.
  }
}

interface OptionControlsProps {
  options: Option[];
  values: Options;
  onChange: (values: Options) => void;
}

export function OptionControls({ options, values, onChange }: OptionControlsProps) {
  return onOffer(options, values).map((option) => (
    <OptionControl
      key={option.key}
      option={option}
      value={values[option.key] ?? option.default}
      onChange={(value) => onChange(fitForSpeech({ ...values, [option.key]: value }, options))}
    />
  ));
}
