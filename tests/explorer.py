"""A player who does just what `golf solve --explore` says, on a deal that it cannot see."""

import re

import golf


class Explorer:
    def __init__(self, deal, patience=1000):
        self.game, self.patience = golf.Game(deal), patience
        self.cards_typed = self.undos = self.times_back = self.fresh_starts = 0
        self.is_told_lost = False

    def read(self, *lines):
        for line in (" ".join(str(line).split()) for line in lines):
            self.is_told_lost |= "cannot be cleared" in line
            if undo := re.match(r"Undo (\d+) move", line):
                self.game.seek(len(self.game.moves) - int(undo[1]))
                self.undos, self.times_back = self.undos + int(undo[1]), self.times_back + 1
                self.fresh_starts += not self.game.moves
            elif re.match(r"(Turn|Play)\b|\d+\. ", line):
                self._follow(line)

    def _follow(self, line):
        steps = re.findall(r"(?i)turn (\d+) times|turn((?: \w+)*)|\((\d+)\)", line)
        for times, turned, number in steps:
            for move in [number] if number else "t" * (int(times or 0) or len(turned.split()) or 1):
                self.game.play(move)

    def answer(self, question, **_):
        self.patience -= 1
        if self.patience < 0:
            raise EOFError
        position = self.game.position
        by_number = {slot.number: slot.card for slot in position.slots if slot.is_face_up}
        if "cards that you see" in question:
            cards = list(by_number.values())
        elif numbers := re.findall(r"slot (\d+)", question):
            cards = [by_number[int(number)] for number in numbers]
        else:
            cards = [] if "Enter" in question else [position.waste]
        self.cards_typed += len(cards)
        return " ".join(str(card)[0] for card in cards)
