<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-diversions-game">
    <comment>Diversions game</comment>
    <glob pattern="*.ron" weight="40"/>
  </mime-type>
  <mime-type type="application/x-bridge-pbn">
    <comment>Bridge deals (PBN)</comment>
    <glob pattern="*.pbn"/>
  </mime-type>
  <mime-type type="application/x-bridge-lin">
    <comment>Bridge deals (LIN)</comment>
    <glob pattern="*.lin"/>
  </mime-type>
</mime-info>
