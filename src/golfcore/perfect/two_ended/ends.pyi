from typing import final

from golfcore.perfect.two_ended.side import Side

@final
class Forward(Side): ...

@final
class Backward(Side): ...
