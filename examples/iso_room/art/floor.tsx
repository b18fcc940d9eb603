<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="floor" tilewidth="32" tileheight="16" tilecount="12" columns="3">
 <image source="floor.png" width="96" height="64"/>
</tileset>
