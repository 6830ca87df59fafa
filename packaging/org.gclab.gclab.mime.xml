<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gclab">
    <comment>gclab saved run</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.gclab.gclab"/>
    <glob pattern="*.gclab"/>
    <magic priority="70">
      <match type="string" offset="30" value="gclab-version"/>
    </magic>
  </mime-type>
</mime-info>
