import { Coach } from "./coach";
import { DealByNumber, DealLink, Variants } from "./dealing";
import type { Props } from "./dialog";
import { Help } from "./help";
import { Menu } from "./menu";
import { BestTimes, Scorecard } from "./scores";

const DIALOGS = {
  menu: Menu,
  variants: Variants,
  number: DealByNumber,
  link: DealLink,
  coach: Coach,
  scorecard: Scorecard,
  records: BestTimes,
  help: Help,
};

export function Dialogs({ controller }: Props) {
  const Open = controller.scene.dialog && DIALOGS[controller.scene.dialog];
  return Open && <Open controller={controller} />;
}
