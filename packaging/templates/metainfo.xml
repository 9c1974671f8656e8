<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID</id>
  <name>@TITLE</name>
  <summary>@SUMMARY</summary>
  <!-- AppStream demands free terms for this one file. They do not cover the game. -->
  <metadata_license>CC0-1.0</metadata_license>
  <!-- There is no project_license, since none has been chosen. -->
  <description>
    <p>@DESCRIPTION</p>
  </description>
  <launchable type="desktop-id">@NAME.desktop</launchable>
  <provides>
    <binary>@NAME</binary>
    <mediatype>@RECORD_TYPE</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION" date="@DAY"/>
  </releases>
</component>
