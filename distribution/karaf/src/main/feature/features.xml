<?xml version="1.0" encoding="UTF-8"?>
<features name="wayslice-${project.version}" xmlns="http://karaf.apache.org/xmlns/features/v1.4.0">
  <feature name="wayslice" version="${project.version}" description="The Pathfinder service and its plug-ins">
    <!-- Each of these is installed only where the host has nothing that will do. -->
    <bundle dependency="true">mvn:org.osgi/org.osgi.util.function/1.2.0</bundle>
    <bundle dependency="true">mvn:org.osgi/org.osgi.util.promise/1.3.0</bundle>
    <bundle dependency="true">mvn:org.osgi/org.osgi.service.component/1.5.1</bundle>
    <bundle dependency="true">mvn:org.apache.felix/org.apache.felix.scr/2.2.18</bundle>
    <bundle dependency="true">mvn:com.fasterxml.jackson.core/jackson-core/2.23.0</bundle>
    <bundle dependency="true">mvn:commons-io/commons-io/2.22.0</bundle>
    <bundle dependency="true">mvn:org.snakeyaml/snakeyaml-engine/3.2</bundle>

    <bundle>mvn:dev.wayslice/wayslice-api/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-grid/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-cell-search/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-corner-graph/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-text/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-drawing/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-pngj/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-twelvemonkeys/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-engine/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-heuristics/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-loader-image/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-loader-text/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-loader-ros/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-search-dijkstra/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-search-astar/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-search-sliced/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-search-jps/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-search-hierarchy/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-search-anyangle/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-coverage/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-scenes/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-render-gis/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-tours/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-distances/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-loader-raster/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-render-image/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-render-text/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-render-web/${project.version}</bundle>
  </feature>

  <feature name="wayslice-commands" version="${project.version}" description="Wayslice's commands in the console">
    <feature version="${project.version}">wayslice</feature>
    <bundle>mvn:dev.wayslice/wayslice-options/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-shell/${project.version}</bundle>
  </feature>

  <!-- The host chooses its HTTP whiteboard, such as the feature http-whiteboard. -->
  <feature name="wayslice-web" version="${project.version}" description="The live page and the HTTP API, at /wayslice/">
    <feature version="${project.version}">wayslice</feature>
    <bundle>mvn:dev.wayslice/wayslice-options/${project.version}</bundle>
    <bundle>mvn:dev.wayslice/wayslice-web/${project.version}</bundle>
  </feature>
</features>
