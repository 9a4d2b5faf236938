<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-feelsmith-preset">
    <comment>Feelsmith preset</comment>
    <sub-class-of type="application/json"/>
    <icon name="feelsmith"/>
    <glob pattern="*.feel.json" weight="60"/>
  </mime-type>
</mime-info>
